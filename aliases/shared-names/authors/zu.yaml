- names:
    - أبو زرعة
    - Abu Zur'a
  type: author
  default: abu-zura-al-razi
  others:
    - abu-zura-al-dimashqi
    - wali-al-din-al-iraqi
  reason: In hadith criticism, Abu Zur'a alone is al-Razi.

- names:
    - الزحيلي
    - al-Zuhayli
  type: author
  default: wahba-al-zuhayli
  others:
    - muhammad-al-zuhayli
  reason: Al-Zuhayli alone is Wahba; his brother is cited with his given name.

- names:
    - الزرقاني
    - al-Zurqani
  type: author
  ask:
    - muhammad-al-zurqani
    - muhammad-abd-al-azim-al-zurqani
    - abd-al-baqi-al-zurqani

- names:
    - ابن زهر
  type: author
  default: ibn-zuhr
  others:
    - abu-al-ala-ibn-zuhr
    - ibn-zuhr-al-hafid
  reason: This author is much better known than the others of that name.
