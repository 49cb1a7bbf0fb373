'use client';

import { type ReactNode, useState } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';
import { type Preset, presetFields, type PresetId, PRESETS } from '@/lib/lti/presets';
import { AdminForm } from './admin-form';
import { Field } from './field';
import { ADDRESS_LABELS, AUDIENCE_FIELD } from './registration-fields';

type Addresses = Preset['fields'];

const BLANK: Addresses = { issuer: '', authUrl: '', tokenUrl: '', keysUrl: '' };

export function ManualLmsForm(): ReactNode {
  const [preset, setPreset] = useState<PresetId | ''>('canvas');
  const [site, setSite] = useState('');
  const [addresses, setAddresses] = useState(presetFields('canvas', ''));
  const details: Preset | null = preset ? PRESETS[preset] : null;
  const ready = useHydrated();
  function choose(chosen: PresetId | '', chosenSite: string): void {
    setPreset(chosen);
    setSite(chosenSite);
    const filled = chosen ? presetFields(chosen, chosenSite) : BLANK;
    const keepsIssuer = chosen === preset && details?.issuerHint;
    setAddresses(keepsIssuer ? { ...filled, issuer: addresses.issuer } : filled);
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
      {details?.fields.authUrl.includes('{site}') && (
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
          hint={name === 'issuer' ? details?.issuerHint : undefined}
          value={addresses[name]}
          onChange={(event) => setAddresses({ ...addresses, [name]: event.target.value })}
        />
      ))}
      <Field {...AUDIENCE_FIELD} />
    </AdminForm>
  );
}
