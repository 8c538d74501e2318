id: hafiz-abru
name:
  ar: حافظ أبرو
  en: Hafiz Abru
died: 833
prominence: 2
regions:
  - khurasan
ids:
  tdv: hafiz-i-ebru
sources:
  - work: hadiyya
    at: 1/839
    for:
      - name
    says:
      died: 834
  - work: tdv
    at: hafiz-i-ebru
    for:
      - name
      - died
review:
  status: model-labelled
