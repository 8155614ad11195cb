import "./fields.css";

interface CheckboxProps {
  label: string;
  note: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Checkbox({ label, note, isOn, onChange }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        <small class="faint">{note}</small>
      </span>
    </label>
  );
}
