id: imam-al-din-al-qazwini
name:
  ar: إمام الدين القزويني
  en: Imam al-Din al-Qazwini
born: 653
died: 699
prominence: 1
school: shafii
aliases:
  known-as:
    - أبو القاسم القزويني
  full:
    - عمر بن عبد الرحمن بن عمر بن أحمد
  kunya:
    - أبو القاسم
ids:
  shamela: 1752
  openiti: 0699IbnCabdRahmanQazwiniShafici
sources:
  - work: kahhala
    at: 7/288
    for:
      - born
      - died
  - work: hadiyya
    at: 1/788
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
