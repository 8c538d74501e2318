- id: tuhfat-al-gharib-bi-tarajim-rijal-mujamay-al-hafiz-al-tabarani
  name:
    ar: تحفة الغريب بتراجم رجال معجمي الحافظ الطبراني الأوسط والصغير ممن ليس في التهذيب
    en: Tuhfat al-Gharib bi-Tarajim Rijal Mu'jamay al-Hafiz al-Tabarani
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1208
      publisher: مكتبة ابن عباس
      year: 1430/2009
      volumes: 3
  review:
    status: model-labelled
