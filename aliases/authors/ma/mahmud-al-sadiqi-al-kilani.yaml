id: mahmud-al-sadiqi-al-kilani
name:
  ar: محمود الصادقي الكيلاني
  en: Mahmud al-Sadiqi al-Kilani
died: about 970
prominence: 1
school: shafii
fields:
  - exegete
regions:
  - hijaz
aliases:
  full:
    - محمود بن الحسين
  nisba:
    - الأفضلي
    - الحاذقي
    - النقشبندي
    - الكيلاني
sources:
  - work: kahhala
    at: 12/159
    for:
      - name
      - school
    says:
      died: 970
  - work: hadiyya
    at: 2/413
    for:
      - name
      - school
    says:
      died: 970
review:
  status: model-labelled
