id: al-amir-al-sanani
name:
  ar: الأمير الصنعاني
  en: al-Amir al-San'ani
  translit: al-Amīr al-Ṣanʻānī
born: 1099
died: 1182
prominence: 4
fields:
  - traditionist
  - jurist
regions:
  - yemen
aliases:
  known-as:
    - الصنعاني
    - ابن الأمير الصنعاني
  full:
    - محمد بن إسماعيل بن صلاح
  kunya:
    - أبو إبراهيم
  laqab:
    - عز الدين
    - الأمير
  nisba:
    - الصنعاني
    - الكحلاني
    - الحسني
ids:
  shamela: 141
  openiti: 1182IbnIsmacilSancani
  wikidata: Q12240084
  tdv: emir-es-sanani
note: Yemeni traditionist and advocate of independent legal reasoning, not the early Abd al-Razzaq al-San'ani.
sources:
  - work: kahhala
    at: 9/56
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/338
    for:
      - name
  - work: zirikli
    at: الصنعاني
    for:
      - name
      - born
      - died
  - work: tdv
    at: emir-es-sanani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
