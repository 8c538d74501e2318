- id: manhaj-al-talibin-wa-balagh-al-raghibin
  name:
    ar: منهج الطالبين وبلاغ الراغبين
    en: Manhaj al-Talibin wa-Balagh al-Raghibin
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
