- id: al-taarruf
  name:
    ar: التعرف لمذهب أهل التصوف
    en: al-Ta'arruf li-Madhhab Ahl al-Tasawwuf
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - التعرف
    english-title:
      - The Doctrine of the Sufis
  editions:
    - shamela: 6518
  review:
    status: model-labelled

- id: bahr-al-fawaid-al-kalabadhi
  name:
    ar: بحر الفوائد
    en: Bahr al-Fawa'id
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - بحر الفوائد المسمى بمعاني الأخبار
    popular-name:
      - معاني الأخبار
  editions:
    - shamela: 13084
  review:
    status: model-labelled
