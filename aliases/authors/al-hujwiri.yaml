id: al-hujwiri
name:
  ar: الهجويري
  en: al-Hujwiri
died: about 465
prominence: 4
aliases:
  known-as:
    - داتا گنج بخش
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
review:
  status: model-labelled
