- id: sih-nathr
  name:
    ar: سه نثر
    en: Sih Nathr
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_10479
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saqinamah-li-zuhuri-al-turshizi
  name:
    ar: ساقي نامه لظهوري الترشيزي
    en: Saqi'namah li-Zuhuri al-Turshizi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: zuhuri-i-tursizi
      for:
        - name
        - author
    - work: fihrist
      at: work_20083
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-zuhuri-al-turshizi
  name:
    ar: ديوان ظهوري الترشيزي
    en: Diwan Zuhuri al-Turshizi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20647
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
