id: sadr-al-din-ibn-al-wakil
name:
  ar: صدر الدين ابن الوكيل
  en: Sadr al-Din Ibn al-Wakil
  translit: Ṣadr al-Dīn Ibn al-Wakīl
died: 716
prominence: 2
school: shafii
fields:
  - jurist
  - poet
regions:
  - syria
  - egypt
aliases:
  known-as:
    - ابن الوكيل
    - ابن المرحل
  full:
    - محمد بن عمر بن مكي
  kunya:
    - أبو عبد الله
ids:
  openiti: 0716IbnWakil
  tdv: ibnul-vekil
sources:
  - work: kahhala
    at: 11/94
    for:
      - name
      - died
  - work: hadiyya
    at: 2/143
    for:
      - name
      - died
  - work: tdv
    at: ibnul-vekil
    for:
      - name
      - died
  - work: openiti
    at: 0716IbnWakil
    for:
      - name
      - died
review:
  status: model-labelled
