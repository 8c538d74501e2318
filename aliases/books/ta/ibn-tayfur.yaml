- id: balaghat-al-nisa
  name:
    ar: بلاغات النساء
    en: Balaghat al-Nisa
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - The Eloquence of Women
  editions:
    - shamela: 12848
      editor: أحمد الألفي
      publisher: مطبعة مدرسة والدة عباس الأول
      place: القاهرة
      year: 1326/1908
      volumes: 1
  ids:
    openiti: 0280IbnTayfur.BallaghatNisa
  sources:
    - work: openiti
      at: 0280IbnTayfur.BallaghatNisa
      for:
        - author
    - work: shamela
      at: "12848"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-baghdad
  name:
    ar: كتاب بغداد
    en: Kitab Baghdad
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 5880
      editor: السيد عزت العطار الحسيني
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1423/2002
  ids:
    openiti: 0280IbnTayfur.Baghdad
  sources:
    - work: kashf
      at: 2/1402
      for:
        - name
        - author
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "163"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sariqat-al-shuara-ibn-tayfur
  name:
    ar: سرقات الشعراء لابن طيفور
    en: Sariqat al-Shu'ara li-Ibn Tayfur
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-tahir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-manthur-wa-l-manzum
  name:
    ar: كتاب المنثور والمنظوم
    en: Kitab al-Manthur wa-l-Manzum
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-tahir
      for:
        - name
        - author
  review:
    status: model-labelled
