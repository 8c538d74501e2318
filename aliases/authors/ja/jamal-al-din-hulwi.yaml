id: jamal-al-din-hulwi
name:
  ar: جمال الدين حلوي
  en: Jamal al-Din Hulwi
  translit: Jamāl al-Dīn Ḥulwī
died: 1064
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Cemâleddin Hulvî
ids:
  tdv: hulvi-cemaleddin
sources:
  - work: tdv
    at: hulvi-cemaleddin
    for:
      - name
      - died
review:
  status: model-labelled
