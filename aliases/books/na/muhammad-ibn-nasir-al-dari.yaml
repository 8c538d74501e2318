- id: sayf-al-nasr
  name:
    ar: سيف النصر على كل ذي بغي ومكر
    en: Sayf al-Nasr ala Kull Dhi Baghy wa-Makr
    translit: Sayf al-naṣr ʻalá kull dhī baghy wa-makr
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/294
      for:
        - author
      says:
        name: سيف النصر على ذي بغى ومكر
    - work: idah
      at: 2/36
      for:
        - name
        - author
    - work: kahhala
      at: 11/187
      for:
        - name
        - author
    - work: tdv
      at: ibn-nasir-ed-deri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghanimat-al-abd-al-munib
  name:
    ar: غنيمة العبد المنيب بالتوسل بالصلاة على النبي الحبيب
    en: Ghanimat al-Abd al-Munib bi-l-Tawassul bi-l-Salat ala al-Nabi al-Habib
    translit: Ghanīmat al-ʻabd al-munīb bi-al-tawassul bi-al-ṣalāh ʻalá al-Nabī al-ḥabīb
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/294
      for:
        - name
        - author
    - work: idah
      at: 2/148
      for:
        - name
        - author
    - work: kahhala
      at: 11/187
      for:
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj-muhammad-ibn-nasir-al-dari
  name:
    ar: مناسك الحج لمحمد بن ناصر الدرعي
    en: Manasik al-Hajj li-Muhammad ibn Nasir al-Dar'i
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 11/187
      for:
        - name
        - author
    - work: hadiyya
      at: 2/294
      for:
        - name
        - author
    - work: tdv
      at: ibn-nasir-ed-deri
      for:
        - name
        - author
  review:
    status: model-labelled
