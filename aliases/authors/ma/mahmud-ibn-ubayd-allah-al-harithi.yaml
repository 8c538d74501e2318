id: mahmud-ibn-ubayd-allah-al-harithi
name:
  ar: محمود بن عبيد الله الحارثي
  en: Mahmud ibn Ubayd Allah al-Harithi
  translit: Maḥmūd ibn ʻUbayd Allāh al-Ḥārithī
born: 541
died: 606
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمود بن عبيد الله بن صاعد
  kunya:
    - أبو القاسم
  laqab:
    - علاء الدين
  nisba:
    - المروزي
ids:
  tdv: harisi-mahmud-b-ubeydullah
sources:
  - work: kahhala
    at: 12/178
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/404
    for:
      - name
      - born
      - died
  - work: tdv
    at: harisi-mahmud-b-ubeydullah
    for:
      - name
      - died
review:
  status: model-labelled
