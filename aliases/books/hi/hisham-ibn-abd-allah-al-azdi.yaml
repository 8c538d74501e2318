- id: al-mufid-li-al-hukkam
  name:
    ar: المفيد للحكام فيما يعرض لهم من نوازل الأحكام
    en: al-Mufid li-l-Hukkam fima Ya'ridu Lahum min Nawazil al-Ahkam
    translit: al-Mufīd lil-ḥukkām fīmā yaʻriḍu lahum min nawāzil al-aḥkām
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/510
      for:
        - name
        - author
    - work: kahhala
      at: 13/149
      for:
        - name
        - author
  review:
    status: model-labelled
