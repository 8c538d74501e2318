- names:
    - الذخيرة
    - al-Dhakhira
  type: book
  ask:
    - al-dhakhira-al-qarafi
    - al-dhakhira-fi-mahasin-ahl-al-jazira

- names:
    - الخشوع في الصلاة
  type: book
  ask:
    - al-dhull-wa-al-inkisar
    - al-khushu-fi-al-salat-muhammad-ibn-lutfi-al-sabbagh

- names:
    - ذم الملاهي
    - Dhamm al-Malahi
  type: book
  ask:
    - dhamm-al-malahi
    - dhamm-al-malahi-ibn-asakir
