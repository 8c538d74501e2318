id: ibn-ammar-al-andalusi
name:
  ar: ابن عمار الأندلسي
  en: Ibn Ammar al-Andalusi
  translit: Ibn ʻAmmār al-Andalusī
born: 422
died: 477 or 479
prominence: 2
fields:
  - poet
  - statesman
regions:
  - andalus
aliases:
  full:
    - محمد بن عمار
  kunya:
    - أبو بكر
  nisba:
    - المهري
    - الشلبي
ids:
  tdv: ibn-ammar-el-endelusi
sources:
  - work: kahhala
    at: 11/74
    for:
      - name
      - born
    says:
      died: 478
  - work: hadiyya
    at: 2/74
    for:
      - name
      - born
    says:
      died: 477
  - work: tdv
    at: ibn-ammar-el-endelusi
    for:
      - name
    says:
      died: 479
review:
  status: model-labelled
