- id: kinayat-al-udaba-wa-isharat-al-bulagha
  name:
    ar: كنايات الأدباء وإشارات البلغاء
    en: Kinayat al-Udaba wa-Isharat al-Bulagha
    translit: Kināyāt al-udabāʼ wa-ishārāt al-bulaghāʼ
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1511
      for:
        - name
        - author
    - work: hadiyya
      at: 1/80
      for:
        - name
        - author
    - work: kahhala
      at: 2/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bulgha-li-abi-al-abbas-al-jurjani
  name:
    ar: البلغة لأبي العباس الجرجاني
    en: al-Bulgha li-Abi al-Abbas al-Jurjani
    translit: al-Bulghah li-Abī al-ʻAbbās al-Jurjānī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/253
      for:
        - name
        - author
    - work: hadiyya
      at: 1/80
      for:
        - name
        - author
    - work: kahhala
      at: 2/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shafi-abu-al-abbas-al-jurjani
  name:
    ar: الشافي لأبي العباس الجرجاني
    en: al-Shafi li-Abi al-Abbas al-Jurjani
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/80
      for:
        - name
        - author
    - work: kashf
      at: 2/1023
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahrir-abu-al-abbas-al-jurjani
  name:
    ar: التحرير لأبي العباس الجرجاني
    en: al-Tahrir li-Abi al-Abbas al-Jurjani
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/80
      for:
        - name
        - author
    - work: kashf
      at: 1/358
      for:
        - name
        - author
  review:
    status: model-labelled
