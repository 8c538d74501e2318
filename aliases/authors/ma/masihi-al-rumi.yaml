id: masihi-al-rumi
name:
  ar: مسيحي الرومي
  en: Masihi al-Rumi
  translit: Masīḥī al-Rūmī
died: about 918
prominence: 2
fields:
  - poet
aliases:
  regional:
    - Priştineli Mesîhî
ids:
  tdv: mesihi
sources:
  - work: tdv
    at: mesihi
    for:
      - name
review:
  status: model-labelled
