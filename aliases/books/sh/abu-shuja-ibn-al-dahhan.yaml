- id: taqwim-al-nazar
  name:
    ar: تقويم النظر في مسائل خلافية ذائعة
    en: Taqwim al-Nazar
  genres:
    - general-fiqh
  prominence: 1
  aliases:
    full-title:
      - تقويم النظر في مسائل خلافية ذائعة ونبذ مذهبية نافعة
  editions:
    - shamela: 6337
      editor: صالح بن ناصر بن صالح الخزيم
      publisher: مكتبة الرشد
      place: الرياض
      year: 1422/2001
      volumes: 5
  ids:
    openiti: 0592IbnCaliFakhrDinIbnDahhan.TaqwimNazar
  sources:
    - work: idah
      at: 1/315
      for:
        - author
    - work: kahhala
      at: 11/15
      for:
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-abu-shuja-ibn-al-dahhan
  name:
    ar: غريب الحديث لأبي شجاع ابن الدهان
    en: Gharib al-Hadith li-Abi Shuja Ibn al-Dahhan
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 11/15
      for:
        - name
        - author
    - work: hadiyya
      at: 2/103
      for:
        - name
        - author
  review:
    status: model-labelled
