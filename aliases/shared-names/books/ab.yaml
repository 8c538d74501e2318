- names:
    - أبواب الجنان
    - Abwab al-Jinan
  type: book
  ask:
    - abwab-al-jinan
    - abwab-al-jinan-li-al-fayd-al-kashani

- names:
    - أبكار الأفكار
    - Abkar al-Afkar
  type: book
  default: abkar-al-afkar
  others:
    - abkar-al-afkar-ibn-sharaf-al-qayrawani
  reason: This book is much better known than the other of that title.
