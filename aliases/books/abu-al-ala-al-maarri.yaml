- id: risalat-al-ghufran
  name:
    ar: رسالة الغفران
    en: Risalat al-Ghufran
  genres:
    - literature
  prominence: 4
  aliases:
    english-title:
      - The Epistle of Forgiveness
  editions:
    - shamela: 1589
  review:
    status: model-labelled

- id: al-luzumiyyat
  name:
    ar: اللزوميات
    en: al-Luzumiyyat
  genres:
    - poetry
  prominence: 3
  aliases:
    full-title:
      - لزوم ما لا يلزم
  review:
    status: model-labelled

- id: saqt-al-zand
  name:
    ar: سقط الزند
    en: Saqt al-Zand
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - The Tinder Spark
  review:
    status: model-labelled

- id: al-fusul-wa-al-ghayat
  name:
    ar: الفصول والغايات
    en: al-Fusul wa al-Ghayat
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 612
  review:
    status: model-labelled

- id: al-lami-al-azizi
  name:
    ar: اللامع العزيزي شرح ديوان المتنبي
    en: al-Lami al-Azizi
  genres:
    - poetry
  prominence: 2
  aliases:
    short-title:
      - اللامع العزيزي
  editions:
    - shamela: 29591
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  review:
    status: model-labelled

- id: mujiz-ahmad
  name:
    ar: معجز أحمد
    en: Mu'jiz Ahmad
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 753
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  note: The attribution of the printed text to al-Ma'arri is disputed.
  review:
    status: model-labelled
