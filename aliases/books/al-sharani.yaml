- id: al-tabaqat-al-kubra-al-sharani
  name:
    ar: لواقح الأنوار في طبقات الأخيار
    en: Lawaqih al-Anwar fi Tabaqat al-Akhyar
  genres:
    - sufism
    - biography
  prominence: 3
  aliases:
    popular-name:
      - الطبقات الكبرى
      - طبقات الشعراني
  review:
    status: model-labelled

- id: al-mizan-al-kubra
  name:
    ar: الميزان الكبرى
    en: al-Mizan al-Kubra
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    popular-name:
      - ميزان الشعراني
  review:
    status: model-labelled

- id: al-yawaqit-wa-al-jawahir
  name:
    ar: اليواقيت والجواهر في بيان عقائد الأكابر
    en: al-Yawaqit wa al-Jawahir
  genres:
    - creed
    - sufism
  prominence: 2
  aliases:
    short-title:
      - اليواقيت والجواهر
  review:
    status: model-labelled

- id: tanbih-al-mughtarrin
  name:
    ar: تنبيه المغترين
    en: Tanbih al-Mughtarrin
  genres:
    - sufism
    - piety
  prominence: 2
  review:
    status: model-labelled
