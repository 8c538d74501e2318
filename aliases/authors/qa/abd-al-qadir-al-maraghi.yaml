id: abd-al-qadir-al-maraghi
name:
  ar: عبد القادر المراغي
  en: Abd al-Qadir al-Maraghi
  translit: ʻAbd al-Qādir al-Marāghī
died: 838
prominence: 3
fields:
  - musician
regions:
  - iran
  - khurasan
aliases:
  full:
    - عبد القادر بن غيبي
sources:
  - work: kahhala
    at: 5/296
    for:
      - name
      - died
  - work: hadiyya
    at: 1/597
    for:
      - name
      - died
review:
  status: model-labelled
