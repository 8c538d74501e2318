- id: tadabbur-i-quran
  name:
    ar: تدبر قرآن
    en: Tadabbur-i Qur'an
    translit: Tadabbur-i Qurʼān
  language: ur
  genres:
    - tafsir
  prominence: 3
  aliases:
    english-title:
      - Pondering over the Qur'an
  review:
    status: model-labelled

- id: mabadi-i-tadabbur-i-quran
  name:
    ar: مبادئ تدبر قرآن
    en: Mabadi-i Tadabbur-i Qur'an
    translit: Mabādiʼ-i tadabbur-i Qurʼān
  language: ur
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: islahi-emin-ahsen
      for:
        - name
        - author
  review:
    status: model-labelled
