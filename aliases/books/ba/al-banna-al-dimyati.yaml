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
  ids:
    openiti: 1117IbnMuhammadSharafDinDimyatti.IthafFudalaBashar
  review:
    status: model-labelled
