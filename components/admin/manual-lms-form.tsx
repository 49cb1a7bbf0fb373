'use client';

import { type ReactNode, useState } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';
import { type Preset, presetFields, type PresetId, PRESETS } from '@/lib/lti/presets';
import { AdminForm } from './admin-form';
import { Field } from './field';

type Addresses = Preset['fields'];

const BLANK: Addresses = { issuer: '', authUrl: '', tokenUrl: '', keysUrl: '' };

const ADDRESS_LABELS: [keyof Addresses, string][] = [
  ['issuer', 'Issuer'],
  ['authUrl', 'Authentication address'],
  ['tokenUrl', 'Token address'],
  ['keysUrl', 'Keys address'],
];

export function ManualLmsForm(): ReactNode {
  const [preset, setPreset] = useState<PresetId | ''>('canvas');
  const [site, setSite] = useState('');
  const [addresses, setAddresses] = useState(presetFields('canvas', ''));
  const ready = useHydrated();
  function choose(chosen: PresetId | '', chosenSite: string): void {
    setPreset(chosen);
    setSite(chosenSite);
    setAddresses(chosen ? presetFields(chosen, chosenSite) : BLANK);
  }

  return (
    <AdminForm action="lmses/add" submit="Add LMS">
      <label className="field">
        Kind of LMS
        {/* The addresses follow it by script, so neither Back nor an early click may change it. */}
        <select
          autoComplete="off"
          disabled={!ready}
          value={preset}
          onChange={(event) => choose(event.target.value as PresetId, site)}
        >
          {Object.entries(PRESETS).map(([id, { label }]) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
          <option value="">Another LMS</option>
        </select>
      </label>
      {preset && PRESETS[preset].fields.authUrl.includes('{site}') && (
        <Field
          label="Address of the LMS"
          hint="Such as https://lms.school.example. It fills in the addresses below."
          type="url"
          value={site}
          onChange={(event) => choose(preset, event.target.value)}
        />
      )}
      <Field label="Name" name="name" hint="Only admins see it." />
      <Field label="Client id" name="clientId" hint="In Canvas, the developer key’s number." />
      <Field
        label="Deployment id (optional)"
        name="deploymentId"
        required={false}
        hint="If you leave it out, the first launch asks for your approval."
      />
      {ADDRESS_LABELS.map(([name, label]) => (
        <Field
          key={name}
          label={label}
          name={name}
          type="url"
          value={addresses[name]}
          onChange={(event) => setAddresses({ ...addresses, [name]: event.target.value })}
        />
      ))}
      <Field
        label="Token audience (optional)"
        name="tokenAudience"
        required={false}
        hint="Leave it out unless the LMS names one, as Brightspace does."
      />
    </AdminForm>
  );
}
