- id: al-urwa-al-wuthqa
  name:
    ar: العروة الوثقى في أدلة مذهب ذوي القربى
    en: al-Urwa al-Wuthqa fi Adillat Madhhab Dhawi al-Qurba
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-fi-al-radd-ala-man-ahalla-al-sama
  name:
    ar: الإقناع في الرد على من أحل السماع
    en: al-Iqna fi al-Radd ala Man Ahalla al-Sama
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 4/68
      for:
        - name
        - author
  review:
    status: model-labelled
