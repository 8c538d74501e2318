id: al-hujwiri
name:
  ar: الهجويري
  en: al-Hujwiri
  translit: al-Hujwīrī
died: about 465
prominence: 4
school: hanafi
tradition: sunni
fields:
  - sufi
regions:
  - khurasan
  - south-asia
aliases:
  known-as:
    - داتا گنج بخش
    - داتا صاحب
  full:
    - علي بن عثمان
  kunya:
    - أبو الحسن
  nisba:
    - الهجويري
    - الجلابي
    - الغزنوي
  regional:
    - Data Ganj Bakhsh
    - Data Sahib
ids:
  tdv: hucviri
note: Sufi from Ghazna, buried in Lahore, author of an early Persian manual of Sufism.
sources:
  - work: kahhala
    at: 7/148
    says:
      died: 465
  - work: hadiyya
    at: 1/691
    for:
      - school
    says:
      died: 465
  - work: tdv
    at: hucviri
    for:
      - name
review:
  status: model-labelled
