- id: ithaf-fudala-al-bashar
  name:
    ar: إتحاف فضلاء البشر في القراءات الأربعة عشر
    en: Ithaf Fudala al-Bashar
    translit: Itḥāf fuḍalāʼ al-bashar fī al-qirāʼāt al-arbaʻat ʻashar
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - إتحاف فضلاء البشر
  editions:
    - shamela: 10010
      editor: أنس مهرة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
  ids:
    openiti: 1117IbnMuhammadSharafDinDimyatti.IthafFudalaBashar
  sources:
    - work: idah
      at: 1/20
      for:
        - author
    - work: hadiyya
      at: 1/167
      for:
        - name
        - author
    - work: zirikli
      at: البناء
      for:
        - name
        - author
  review:
    status: model-labelled
