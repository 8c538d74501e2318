- id: al-hadara-al-islamiyya-li-ahmad-zaki-basha
  name:
    ar: الحضارة الإسلامية لأحمد زكي باشا
    en: al-Hadara al-Islamiyya li-Ahmad Zaki Basha
    translit: al-Ḥaḍārah al-Islāmīyah li-Aḥmad Zakī Bāshā
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/225
      for:
        - name
        - author
  review:
    status: model-labelled
