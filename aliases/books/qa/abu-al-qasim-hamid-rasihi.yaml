- id: muntaqa-min-al-juz-al-awwal-wa-al-thalith-min-hadith-al-marwazi
  name:
    ar: منتقى من الجزء الأول والثالث من حديث المروزي
    en: Muntaqa min al-Juz al-Awwal wa-l-Thalith min Hadith al-Marwazi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5776
      editor: محمد زكي عبد الدايم
      publisher: مكتبة الرشد
      place: الرياض
      year: 1423/2003
      volumes: 1
  ids:
    openiti: 0329IbnMuhammadMarwaziHamid.Muntaqa
  sources:
    - work: openiti
      at: 0329IbnMuhammadMarwaziHamid.Muntaqa
      for:
        - author
    - work: shamela
      at: "5776"
      for:
        - name
        - author
  review:
    status: model-labelled
