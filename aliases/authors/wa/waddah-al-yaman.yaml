id: waddah-al-yaman
name:
  ar: وضاح اليمن
  en: Waddah al-Yaman
  translit: Waḍḍāḥ al-Yaman
died: about 90
prominence: 2
fields:
  - poet
regions:
  - yemen
aliases:
  full:
    - عبد الرحمن بن إسماعيل بن عبد كلال
ids:
  openiti: 0090WaddahYaman
sources:
  - work: openiti
    at: 0090WaddahYaman
    for:
      - name
review:
  status: model-labelled
