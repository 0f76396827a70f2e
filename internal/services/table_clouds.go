package services

// clouds holds the providers' tools. Each has one grammar for hundreds of
// services, so the rules go by verb.
var clouds = []program{
	{names: "aws", valued: "--profile --region --output --query --endpoint-url --body --sql --query-string --statement --exclude --include", rules: []rule{
		{"... help", pass},
		{"--generate-cli-skeleton", pass},
		{"s3 cp|mv|sync @ s3://*", upload},
		{"s3api put-object @--body", upload},
		{"s3 rm|rb", destroy},
		{"s3 sync --delete", destroy},
		{"s3 mv s3://* --recursive", destroy},
		{"* start-query-execution|execute-statement @--sql|--query-string|--statement", runSQL},
		{"* delete-message*|delete-tags|remove-tags*", pass},
		{"* delete|delete-*|batch-delete-*|admin-delete-*|force-delete-*|terminate-*|purge-*|deregister-*|remove-*", destroy},
		{"* schedule-key-deletion|disable-key|close-account|leave-organization|release-address|detach-volume|stop-logging", destroy},
		{"route53 change-resource-record-sets ~*\"delete\"*", destroy},
		{"* stop-instances|stop-db-*", stopService},
		{"* reboot-*", power},
		{"* purchase-*|register-domain|renew-domain", spend},
		{"ses|sesv2|pinpoint send-*", mail},
		{"sns publish", mail},
		{"* get-secret-value|batch-get-secret-value|get-login-password|get-authorization-token|get-session-token|export-credentials|create-access-key", reveal},
		{"ssm get-parameter* --with-decryption", reveal},
		{"configure get *secret*|*token", reveal},
		{"* deploy|create-deployment|update-function-code|update-service|update-stack", deploy},
	}},
	{names: "gcloud", valued: "--project --zone --region --format --filter --account", rules: []rule{
		{"config|components|topic|logging unset|configurations|remove|read", pass},
		{"storage cp|mv|rsync @... gs://*", upload},
		{"storage rm", destroy},
		{"storage rsync --delete-unmatched-destination-objects", destroy},
		{"... delete|destroy|purge|remove-iam-policy-binding", destroy},
		{"services disable", destroy},
		{"... instances stop|reset|suspend", stopService},
		{"sql backups restore", reset},
		{"... print-access-token|print-identity-token", reveal},
		{"... versions access !--out-file", reveal},
		{"... app|run|functions deploy", deployLive},
		{"... deploy", deploy},
	}},
	{names: "gsutil", valued: "-h -o -x", rules: []rule{
		{"rsync -n", pass},
		{"cp|mv|rsync @... gs://*", upload},
		{"rm|rb", destroy},
		{"rsync -d", destroy},
	}},
	{names: "az", valued: "-g --resource-group -n --name -o --query -f --file --mode --method -m", rules: []rule{
		{"find|config|extension", pass},
		{"storage ... upload @-f|--file", upload},
		{"... delete|delete-batch|purge|destroy", destroy},
		{"storage remove", destroy},
		{"acr untag", destroy},
		{"rest --method=delete|-m=delete", destroy},
		{"deployment * create --mode=complete", destroy},
		{"vm|vmss|aks|webapp|functionapp deallocate|stop", stopService},
		{"account get-access-token", reveal},
		{"keyvault secret show", reveal},
		{"storage account keys list", reveal},
		{"... show-connection-string", reveal},
		{"acr credential show", reveal},
		{"webapp|functionapp|containerapp deploy|up", deployLive},
		{"... slot swap", deployLive},
		{"deployment * create", deploy},
	}},
	{names: "doctl hcloud linode-cli vultr-cli scw oci ibmcloud openstack civo exo aliyun databricks", rules: []rule{
		{"... delete|del|rm|destroy|terminate|rebuild|bulk-delete|*-delete|delete-*|permanent-delete", destroy},
		{"... poweroff|power-off|shutdown|reboot", power},
		{"... deploy|create-deployment", deploy},
	}},
}

var storage = []program{
	{names: "rclone", valued: "--config --exclude --include --filter --transfers", rules: []rule{
		{"-n", pass},
		{"copy|copyto|move|moveto|sync @ *:*", upload},
		{"sync|bisync|move|delete|deletefile|purge|cleanup|dedupe", destroy},
		{"config show|dump", reveal},
	}},
	{names: "s3cmd s5cmd mc mcli azcopy b2", rules: []rule{
		{"put|cp|copy|sync @... s3://*|https://*", upload},
		{"rm|rb|del|remove|delete-*", destroy},
		{"bucket delete", destroy},
		{"sync|mirror --delete|--delete-removed|--remove|--delete-destination", destroy},
		{"admin * remove|rm|delete", destroy},
	}},
	{names: "restic borg rustic kopia duplicity tarsnap", rules: []rule{
		{"-n", pass},
		{"forget|prune|delete|compact|recreate|rdelete|remove-*", destroy},
		{"key remove", destroy},
		{"snapshot delete", destroy},
	}},
}

var secretStores = []program{
	{names: "vault bao", whole: true, rules: []rule{
		{"-output-curl-string", pass},
		{"delete", destroy},
		{"* delete|destroy|disable|revoke", destroy},
		{"kv metadata delete", destroy},
		{"operator seal", stopService},
		{"kv get", reveal},
		{"read secret/*|kv/*|*/creds/*", reveal},
		{"print token", reveal},
	}},
	{names: "security", whole: true, rules: []rule{
		{"find-*-password -w|-g", reveal},
		{"dump-keychain -d", reveal},
		{"delete-*", destroy},
	}},
	{names: "op", rules: []rule{
		{"run", pass},
		{"* delete|remove|rm", destroy},
		{"read !-o|--out-file", reveal},
		{"item get --reveal|--otp", reveal},
	}},
	{names: "doppler infisical", rules: []rule{
		{"run", pass},
		{"* delete", destroy},
		{"secrets set|upload|generate-example-env|folders", pass},
		{"secrets download !--no-file", pass},
		{"secrets|export !--only-names", reveal},
	}},
	{names: "pass gopass bw lpass secret-tool keyring", rules: []rule{
		{"rm|remove|delete|del|clear", destroy},
		{"show|get|lookup !-c|--clip", reveal},
	}},
	{names: "sops", rules: []rule{
		{"-i|--in-place|--output", pass},
		{"-d|--decrypt", reveal},
		{"decrypt", reveal},
	}},
	{names: "ansible-vault", rules: []rule{{"view", reveal}}},
	{names: "gpg gpg2", rules: []rule{
		{"--export-secret-keys|--export-secret-key|--export-secret-subkeys !-o|--output", reveal},
		{"--delete-secret-keys|--delete-secret-key|--delete-secret-and-public-key", destroy},
	}},
}
