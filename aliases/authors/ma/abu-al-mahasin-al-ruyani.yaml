id: abu-al-mahasin-al-ruyani
name:
  ar: أبو المحاسن الروياني
  en: Abu al-Mahasin al-Ruyani
  translit: Abū al-Maḥāsin al-Rūyānī
born: 415
died: 502
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - iran
aliases:
  known-as:
    - الروياني
    - عبد الواحد الروياني
  full:
    - عبد الواحد بن إسماعيل بن أحمد
  kunya:
    - أبو المحاسن
  laqab:
    - فخر الإسلام
  nisba:
    - الروياني
    - الطبري
    - الشافعي
ids:
  shamela: 2773
  openiti: 0502CabdWahidRuyani
  wikidata: Q124768100
  tdv: ruyani-abdulvahid-b-ismail
note: Shafi'i jurist of Tabaristan, not the author of the Musnad.
sources:
  - work: kahhala
    at: 6/206
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/634
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ruyani-abdulvahid-b-ismail
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
