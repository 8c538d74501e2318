- names:
    - الذخيرة
    - al-Dhakhira
  type: book
  ask:
    - al-dhakhira-al-qarafi
    - al-dhakhira-fi-mahasin-ahl-al-jazira
    - al-dhakhira-jafar-ibn-muhammad-al-marwazi

- names:
    - ذم الملاهي
    - Dhamm al-Malahi
  type: book
  ask:
    - dhamm-al-malahi
    - dhamm-al-malahi-ibn-asakir

- names:
    - ذم اللواط
    - Dhamm al-Liwat
  type: book
  ask:
    - dhamm-al-liwat
    - dhamm-al-liwat-li-al-haytham-ibn-khalaf-al-duri

- names:
    - ذيل تاريخ بغداد
    - Dhayl Tarikh Baghdad
  type: book
  ask:
    - dhayl-tarikh-baghdad-li-ibn-al-dubaythi
    - dhayl-tarikh-baghdad-ibn-al-najjar
