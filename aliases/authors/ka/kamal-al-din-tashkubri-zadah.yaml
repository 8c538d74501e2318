id: kamal-al-din-tashkubri-zadah
name:
  ar: كمال الدين طاشكبري زاده
  en: Kamal al-Din Tashkubri Zadah
  translit: Kamāl al-Dīn Ṭāshkubrī Zādah
died: 1030
prominence: 2
school: hanafi
fields:
  - translator
regions:
  - anatolia
aliases:
  full:
    - محمد بن أحمد بن مصطفى
  regional:
    - Taşköprizâde Kemâleddin Efendi
ids:
  tdv: taskoprizade-kemaleddin-efendi
sources:
  - work: tdv
    at: taskoprizade-kemaleddin-efendi
    for:
      - name
      - died
review:
  status: model-labelled
