import { generateKeyPairSync } from "node:crypto";

const base64 = (text) => Buffer.from(text).toString("base64");

function sshKey() {
  const { x } = generateKeyPairSync("ed25519").publicKey.export({ format: "jwk" });
  const parts = [Buffer.from("\0\0\0\x0bssh-ed25519\0\0\0\x20"), Buffer.from(x, "base64url")];
  return `ssh-ed25519 ${base64(Buffer.concat(parts))}`;
}

/**
 * Fills an empty Gitea through the generated client, and gives the values of path parameters that now lead somewhere.
 * `call` takes an operation's id and its request, and fills in the path from `path` and the defaults.
 */
export async function fill(call, url) {
  const asAnn = { headers: { Sudo: "ann" } };
  const attachment = new File(["abc"], "a.txt");
  const hook = { type: "gitea", active: false, events: ["push"], config: { url, content_type: "json" } };
  const label = { name: "bug", color: "#ff0000", description: "Wrong" };

  await call("adminCreateUser", {
    body: { username: "ann", email: "ann@example.test", password: "a long phrase", must_change_password: false },
  });
  await call("adminEditUser", { body: { login_name: "ann", source_id: 0, full_name: "Ann" } });
  await call("adminCreateHook", { body: { ...hook, config: { ...hook.config, is_system_webhook: "true" } } });
  await call("userCurrentPutFollow");
  await call("userCurrentPutFollow", { path: { username: "dev" }, ...asAnn });
  await call("userAddEmail", { body: { emails: ["other@example.test"] } });
  await call("userCurrentPostKey", { body: { title: "laptop", key: sshKey() } });
  await call("adminCreatePublicKey", { body: { title: "laptop", key: sshKey() } });
  await call("userCreateOAuth2Application", { body: { name: "app", redirect_uris: [url] } });
  await call("createUserVariable", { body: { value: "1" } });

  await call("orgCreate", { body: { username: "shop", description: "A shop" } });
  await call("orgEdit", { body: { full_name: "Shop" } });
  await call("orgCreateTeam", {
    body: {
      name: "staff",
      permission: "write",
      units: ["repo.code", "repo.issues", "repo.pulls"],
      includes_all_repositories: true,
    },
  });
  await call("orgAddTeamMember", { path: { id: 2 } });
  await call("orgPublicizeMember", { path: { username: "dev" } });
  await call("orgCreateLabel", { body: { ...label, name: "shared" } });
  await call("createOrgVariable", { body: { value: "1" } });
  await call("updateOrgSecret", { body: { data: "1" } });

  await call("createOrgRepo", {
    body: { name: "till", auto_init: true, license: "MIT", readme: "Default", default_branch: "main" },
  });
  await call("repoEdit", { body: { description: "A till" } });
  await call("repoUpdateTopics", { body: { topics: ["money"] } });
  await call("repoAddCollaborator", { path: { collaborator: "ann" }, body: { permission: "write" } });
  await call("userCurrentPutStar");
  await call("userCurrentPutSubscription");
  await call("createRepoVariable", { body: { value: "1" } });
  await call("updateRepoSecret", { body: { data: "1" } });
  const repoHook = await call("repoCreateHook", { body: hook });
  const orgHook = await call("orgCreateHook", { body: hook });
  const userHook = await call("userCreateHook", { body: hook });
  const deployKey = await call("repoCreateKey", { body: { title: "deploy", key: sshKey() } });
  await call("repoCreateBranchProtection", { body: { rule_name: "stable" } });
  await call("repoCreateTagProtection", { body: { name_pattern: "old*", whitelist_usernames: ["dev"] } });

  const { commit } = await call("repoCreateFile", {
    path: { filepath: "main.go" },
    body: { content: base64("package main\n"), new_branch: "work" },
  });
  await call("repoCreateStatus", { path: { sha: commit.sha }, body: { state: "success", context: "ci" } });
  const tag = await call("repoCreateTag", { body: { tag_name: "v1", target: "main", message: "First" } });
  const release = await call("repoCreateRelease", { body: { tag_name: "v1", name: "First" } });
  const releaseFile = await call("repoCreateReleaseAttachment", { path: { id: release.id }, body: { attachment } });
  await call("repoCreateWikiPage", { body: { title: "Home", content_base64: base64("Hello") } });

  const { id: labelId } = await call("issueCreateLabel", { body: label });
  await call("issueCreateMilestone", { body: { title: "Soon", due_on: "2040-01-01T00:00:00Z" } });
  await call("issueCreateIssue", { body: { title: "It rounds", labels: [labelId], milestone: 1, assignees: ["dev"] } });
  await call("issueCreateIssue", { body: { title: "It is slow", body: "@dev" }, ...asAnn });
  await call("issueEditIssue", { body: { body: "By a cent" } });
  await call("issueEditIssueDeadline", { body: { due_date: "2040-01-01T00:00:00Z" } });
  await call("issueCreateIssueDependencies", { body: { owner: "shop", repo: "till", index: 2 } });
  await call("pinIssue");
  await call("issuePostIssueReaction", { body: { content: "+1" } });
  await call("issueAddTime", { body: { time: 60 } });
  await call("issueStartStopWatch");
  const issueFile = await call("issueCreateIssueAttachment", { body: { attachment } });
  const comment = await call("issueCreateComment", { body: { body: "Seen" } });
  await call("issuePostCommentReaction", { path: { id: comment.id }, body: { content: "heart" } });
  const commentFile = await call("issueCreateIssueCommentAttachment", {
    path: { id: comment.id },
    body: { attachment },
  });

  const pull = await call("repoCreatePullRequest", { body: { title: "Add main", base: "main", head: "work" } });
  const comments = [{ path: "main.go", new_position: 1, body: "Why?" }];
  const review = await call("repoCreatePullReview", {
    path: { index: pull.number },
    body: { event: "COMMENT", body: "Fine", comments },
    ...asAnn,
  });
  await call("createFork", { body: {} });

  return {
    "": {
      sha: commit.sha,
      ref: "work",
      branch: "main",
      tag: "v1",
      filepath: "README.md",
      pageName: "Home",
      diffType: "diff",
    },
    "/gitignore": { name: "Go" },
    "/label": { name: "Default" },
    "/licenses": { name: "MIT" },
    "/teams": { id: 2, team: "staff" },
    "/user/hooks": { id: userHook.id },
    "/orgs/{org}/hooks": { id: orgHook.id },
    "{repo}/hooks": { id: repoHook.id },
    "{repo}/keys": { id: deployKey.id },
    "{repo}/labels": { id: labelId },
    "/branch_protections": { name: "stable" },
    "/collaborators": { collaborator: "ann" },
    "/compare": { basehead: "main...work" },
    "/git/refs": { ref: "heads" },
    "/git/tags": { sha: tag.id },
    "/times": { user: "dev" },
    "/releases": { id: release.id, attachment_id: releaseFile.id },
    "/issues": { attachment_id: issueFile.id },
    "/issues/comments": { id: comment.id, attachment_id: commentFile.id },
    "/pulls": { index: pull.number, id: review.id, base: "main", head: "work" },
  };
}

/** What a path parameter is unless a call says otherwise. The first of each thing has the id 1. */
export const DEFAULT_PATH = {
  owner: "shop",
  org: "shop",
  repo: "till",
  username: "ann",
  index: 1,
  id: 1,
  variablename: "COUNT",
  secretname: "KEY",
};
