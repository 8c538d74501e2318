id: abu-al-saadat-al-fakihi
name:
  ar: أبو السعادات الفاكهي
  en: Abu al-Sa'adat al-Fakihi
  translit: Abū al-Saʻādāt al-Fākihī
died: 992
prominence: 1
fields:
  - jurist
aliases:
  full:
    - محمد بن أحمد بن علي
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 8/298
    for:
      - name
      - died
  - work: hadiyya
    at: 2/257
    for:
      - name
      - died
review:
  status: model-labelled
