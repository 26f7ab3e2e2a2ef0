// A program written against b054bea. It must compile and give the same result on every later release, unedited.
import { ValidationError } from "./output/crd/_runtime/index.js";
import { Backup, type IBackupSpec } from "./output/crd/storage.example.com/v1/Backup.js";
import { connect, JujuError } from "./output/juju/client.js";
import ClientV8, { type FullStatus } from "./output/juju/facades/client/ClientV8.js";
import Client from "./output/juju/facades/client/index.js";
import type { Mailbox } from "./output/openapi/mail.example.com/v1.js";

export async function run() {
  const spec: IBackupSpec = { volume: "data", keep: 3, target: { bucket: "backups" } };
  const backup = new Backup({ metadata: { name: "once" }, spec });
  let causes: string[] = [];
  try {
    backup.validate();
  } catch (error) {
    if (error instanceof ValidationError) causes = error.errors.map(({ field, reason }) => `${field} ${reason}`);
  }
  const mailbox: Mailbox = { spec: { address: "ann@example.com", protocol: "IMAP" } };
  const statusOf = (client: ClientV8): Promise<FullStatus> => client.fullStatus({ patterns: [] });
  return {
    json: backup.toJSON(),
    isBackup: Backup.is(backup.toJSON()),
    causes,
    mailbox,
    facade: [Client.name, ClientV8.VERSION, Client.versions.includes(ClientV8)],
    functions: [connect, JujuError, statusOf].map((value) => typeof value),
  };
}
