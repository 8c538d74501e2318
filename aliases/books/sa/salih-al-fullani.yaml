- id: iqaz-himam-uli-al-absar
  name:
    ar: إيقاظ همم أولي الأبصار
    en: Iqaz Himam Uli al-Absar
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - إيقاظ همم أولي الأبصار للاقتداء بسيد المهاجرين والأنصار
  editions:
    - shamela: 6856
      publisher: دار المعرفة
      place: بيروت
  ids:
    openiti: 1218SalihFulani.IqazHimam
  sources:
    - work: idah
      at: 1/160
      for:
        - name
        - author
    - work: hadiyya
      at: 1/424
      for:
        - name
        - author
    - work: kahhala
      at: 5/12
      for:
        - name
        - author
    - work: zirikli
      at: الفلاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatf-al-thamar-fi-raf-asanid-al-musannafat
  name:
    ar: قطف الثمر في رفع أسانيد المصنفات
    en: Qatf al-Thamar fi Raf Asanid al-Musannafat
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10730
      editor: عامر حسن صبري
      publisher: دار الشروق
      place: مكة المكرمة
      year: 1405/1984
      volumes: 1
  ids:
    openiti: 1218SalihFulani.QatfThamar
  sources:
    - work: idah
      at: 2/236
      for:
        - name
        - author
    - work: hadiyya
      at: 1/425
      for:
        - name
        - author
    - work: kahhala
      at: 5/12
      for:
        - name
        - author
    - work: zirikli
      at: الفلاني
      for:
        - author
  review:
    status: model-labelled

- id: al-thimar-al-yani
  name:
    ar: الثمار اليانع في رفع طرق المسلسلات والأجزاء والجوامع
    en: al-Thimar al-Yani fi Raf Turuq al-Musalsalat wa-l-Ajza wa-l-Jawami
    translit: al-Thimār al-yāniʻ fī rafʻ ṭuruq al-musalsalāt wa-al-ajzāʼ wa-al-jawāmiʻ
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: kahhala
      at: 5/12
      for:
        - name
        - author
    - work: zirikli
      at: الفلاني
      for:
        - author
    - work: tdv
      at: fullani
      for:
        - name
        - author
  review:
    status: model-labelled
