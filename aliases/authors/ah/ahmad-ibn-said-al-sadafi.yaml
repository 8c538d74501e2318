id: ahmad-ibn-said-al-sadafi
name:
  ar: أحمد بن سعيد الصدفي
  en: Ahmad ibn Sa'id al-Sadafi
  translit: Aḥmad ibn Saʻīd al-Ṣadafī
born: 284
died: 350
prominence: 1
fields:
  - traditionist
  - historian
regions:
  - andalus
aliases:
  full:
    - أحمد بن سعيد بن حزم
  kunya:
    - أبو عمر
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 1/232
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/63
    for:
      - name
      - born
      - died
review:
  status: model-labelled
