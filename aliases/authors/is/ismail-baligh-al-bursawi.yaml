id: ismail-baligh-al-bursawi
name:
  ar: إسماعيل بليغ البرسوي
  en: Isma'il Baligh al-Bursawi
  translit: Ismāʻīl Balīgh al-Bursawī
died: 1142
prominence: 2
fields:
  - historian
  - poet
regions:
  - anatolia
aliases:
  full:
    - إسماعيل بن إبراهيم
  regional:
    - İsmâil Belîğ
ids:
  tdv: belig-ismail
sources:
  - work: hadiyya
    at: 1/220
    for:
      - name
      - died
  - work: tdv
    at: belig-ismail
    for:
      - name
      - died
review:
  status: model-labelled
