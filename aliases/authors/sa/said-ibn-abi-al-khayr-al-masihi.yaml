id: said-ibn-abi-al-khayr-al-masihi
name:
  ar: سعيد بن أبي الخير المسيحي
  en: Sa'id ibn Abi al-Khayr al-Masihi
  translit: Saʻīd ibn Abī al-Khayr al-Masīḥī
prominence: 1
tradition: christian
fields:
  - physician
regions:
  - iraq
aliases:
  full:
    - سعيد بن أبي الخير بن عيسى
  kunya:
    - أبو نصر
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 4/223
    for:
      - name
    says:
      died: 658
  - work: hadiyya
    at: 1/391
    for:
      - name
    says:
      died: after 598
review:
  status: model-labelled
