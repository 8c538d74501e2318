id: jamal-al-khalwati
name:
  ar: جمال الخلوتي
  en: Jamal al-Khalwati
  translit: Jamāl al-Khalwatī
died: 899
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Cemâl-i Halvetî
ids:
  tdv: cemal-i-halveti
sources:
  - work: tdv
    at: cemal-i-halveti
    for:
      - name
      - died
review:
  status: model-labelled
