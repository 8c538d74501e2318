- id: tuhfat-al-labib-bi-man-takallama-fihim-al-hafiz-ibn-hajar
  name:
    ar: تحفة اللبيب بمن تكلم فيهم الحافظ ابن حجر من الرواة في غير التقريب
    en: Tuhfat al-Labib bi-man Takallama fihim al-Hafiz Ibn Hajar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 132970
      publisher: مكتبة ابن عباس
      place: المنصورة
      year: 1431/2010
      volumes: 2
  review:
    status: model-labelled
