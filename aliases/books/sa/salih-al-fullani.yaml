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
  ids:
    openiti: 1218SalihFulani.IqazHimam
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
  ids:
    openiti: 1218SalihFulani.QatfThamar
  review:
    status: model-labelled
