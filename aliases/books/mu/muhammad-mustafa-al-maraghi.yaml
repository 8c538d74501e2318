- id: buhuth-fi-al-tashri-al-islami
  name:
    ar: بحوث في التشريع الإسلامي
    en: Buhuth fi al-Tashri al-Islami
    translit: Buḥūth fī al-tashrīʻ al-Islāmī
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 12/34
      for:
        - name
        - author
    - work: tdv
      at: meragi-muhammed-mustafa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-hujurat-li-muhammad-mustafa-al-maraghi
  name:
    ar: تفسير سورة الحجرات لمحمد مصطفى المراغي
    en: Tafsir Surat al-Hujurat li-Muhammad Mustafa al-Maraghi
    translit: Tafsīr Sūrat al-Ḥujurāt li-Muḥammad Muṣṭafá al-Marāghī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 12/34
      for:
        - name
        - author
    - work: tdv
      at: meragi-muhammed-mustafa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durus-al-diniyya-muhammad-mustafa-al-maraghi
  name:
    ar: الدروس الدينية لمحمد مصطفى المراغي
    en: al-Durus al-Diniyya li-Muhammad Mustafa al-Maraghi
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 12/34
      for:
        - name
        - author
    - work: tdv
      at: meragi-muhammed-mustafa
      for:
        - name
        - author
  review:
    status: model-labelled
