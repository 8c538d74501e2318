- id: al-masail-al-muhimma
  name:
    ar: المسائل المهمة فيما يحتاج إليه العاقد عند الخطوب المدلهمة
    en: al-Masa'il al-Muhimma
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8550
      editor: عبد الكريم بن صنيتان العمري
      publisher: مطبعة المدني
      place: القاهرة
      year: 1411/1990
  ids:
    openiti: 0855IbnAhmadShamsDinDimashqi.MasailMuhimma
  sources:
    - work: kahhala
      at: 8/264
      for:
        - author
  review:
    status: model-labelled

- id: safinat-al-abrar-al-hamila
  name:
    ar: سفينة الأبرار الحاملة للآثار والأخبار
    en: Safinat al-Abrar al-Hamila li-l-Athar wa-l-Akhbar
    translit: Safīnat al-abrār al-ḥāmilah lil-āthār wa-al-akhbār
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 2/992
      for:
        - author
      says:
        name: سفينة الأبرار الجامعة للآثار والأخبار
    - work: hadiyya
      at: 2/199
      for:
        - name
        - author
    - work: kahhala
      at: 8/264
      for:
        - name
        - author
    - work: zirikli
      at: المقدسي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-ghumma-fi-taysir-al-khul-li-hadhihi-al-umma
  name:
    ar: كشف الغمة في تيسير الخلع لهذه الأمة
    en: Kashf al-Ghumma fi Taysir al-Khul li-Hadhihi al-Umma
    translit: Kashf al-ghummah fī taysīr al-khulʻ li-hādhihi al-ummah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 2/1492
      for:
        - author
      says:
        name: كشف الغمة بتفسير الخلع لهذه الأمة
    - work: hadiyya
      at: 2/199
      for:
        - author
    - work: kahhala
      at: 8/264
      for:
        - name
        - author
  review:
    status: model-labelled
