id: shams-al-din-al-alqami
name:
  ar: شمس الدين العلقمي
  en: Shams al-Din al-Alqami
  translit: Shams al-Dīn al-ʻAlqamī
died: 969 or 963
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الرحمن بن علي
  nisba:
    - القاهري
ids:
  tdv: alkami
sources:
  - work: kahhala
    at: 10/144
    for:
      - name
    says:
      died: about 963
  - work: hadiyya
    at: 2/244
    for:
      - name
    says:
      died: 961
  - work: tdv
    at: alkami
    for:
      - name
    says:
      died: 969
review:
  status: model-labelled
