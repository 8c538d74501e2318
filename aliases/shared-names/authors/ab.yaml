- names:
    - ابن عابدين
    - Ibn Abidin
  type: author
  default: ibn-abidin
  others:
    - ala-al-din-ibn-abidin
  reason: Ibn Abidin alone is the author of Radd al-Muhtar, not his son who completed it.

- names:
    - محمد بن عبد الله بن أبي بكر
  type: author
  ask:
    - ibn-al-abbar
    - jamal-al-din-al-raymi

- names:
    - ابن المزين
  type: author
  default: abu-al-abbas-al-qurtubi
  others:
    - yahya-ibn-ibrahim-ibn-muzayn
  reason: This author is much better known than the other of that name.

- names:
    - محمد بن يعقوب بن يوسف
  type: author
  ask:
    - abu-al-abbas-al-asamm
    - ibn-al-akhram-al-naysaburi

- names:
    - ابن الأبار
  type: author
  default: ibn-al-abbar
  others:
    - ibn-al-abbar-al-khawlani
  reason: This author is much better known than the other of that name.

- names:
    - عبد الله بن محمد بن عيسى
  type: author
  ask:
    - abdan-al-marwazi
    - ibn-al-aslami
