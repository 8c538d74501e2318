id: al-mirza-muhammad-al-akhbari
name:
  ar: الميرزا محمد الأخباري
  en: al-Mirza Muhammad al-Akhbari
  translit: al-Mīrzā Muḥammad al-Akhbārī
born: 1178
died: 1232 or 1233
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
  - iraq
aliases:
  full:
    - محمد بن عبد النبي بن عبد الصانع
  kunya:
    - أبو أحمد
  laqab:
    - جمال الدين
  nisba:
    - النيسابوري
ids:
  tdv: mirza-muhammed-ahbari
sources:
  - work: kahhala
    at: 9/31
    for:
      - name
      - born
    says:
      died: 1232
  - work: kahhala
    at: 10/261
    for:
      - name
  - work: hadiyya
    at: 2/362
    for:
      - name
  - work: tdv
    at: mirza-muhammed-ahbari
    for:
      - name
    says:
      died: 1233
review:
  status: model-labelled
